format: 2
id: "35"
title: Bad back after yard work
specialty: Emergency medicine
setting: emergency
tags: [neurologic, rare, misleading]
patient:
  name: Vernon Szabo
  age: 45
  sex: male
  notes: >-
    Jokes through gritted teeth and is sure he pulled a muscle. He has a wedding to cater in two days and
    wants a muscle relaxant. He sees no link between his back and his skin, chills or bladder, and brings
    up none of them until each is asked about.
doorway:
  scenario: Vernon Szabo, a 45-year-old man, comes to the emergency department with back pain that began after gardening.
  vitals:
    Temperature: 37.6 °C (99.7 °F)
    Heart rate: 98/min, regular
    Respiratory rate: 18/min
    Blood pressure: 142/86 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Examine him as the history directs.
    - Discuss your impression and plan with him.
    - Write three diagnoses in order, with their evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What can we do for you today?
    answer: I lost a fight with a forsythia bush. Dug it out and wrecked my back. I just need something to loosen it up.
    also_asked: ["What brings you in?", "Tell me what happened."]
  - id: onset
    topic: Onset
    question: When did the back pain begin?
    answer: Six days ago, the evening after the digging. I didn't feel anything go at the time.
    also_asked: ["How long has your back hurt?", "What was the onset like?"]
  - id: site
    topic: Site
    question: Where exactly is the pain?
    answer: Dead center, just above my belt. I could cover the spot with a jar lid.
    also_asked: ["Show me where it hurts.", "Is it midline or to one side?"]
  - id: character
    topic: Character
    question: What is the pain like?
    answer: Deep and throbbing, like a toothache in my spine.
    also_asked: ["Is it sharp or dull?", "Describe the quality of the pain."]
  - id: severity
    topic: Severity
    question: How strong is the pain from one to ten?
    answer: Eight, and I'm a man who picks up hot pans.
    also_asked: ["How bad is it?", "How would you rate the severity?"]
  - id: course
    topic: Course
    question: Is the pain improving or getting worse?
    answer: Worse every single day. I figured it would have turned the corner by now.
    also_asked: ["Has it changed since it started?", "Is it progressive?"]
    weight: 3
  - id: rest
    topic: Pain at rest
    question: Does the pain ease when you lie down and rest?
    answer: No position touches it. The last three nights it's had me awake till dawn.
    also_asked: ["Does it wake you at night?", "Does anything make it better?", "Any rest or nocturnal pain?", "Can you get comfortable in bed?", "Is there any position that gives you a break?", "How are the nights?", "Does taking the weight off help?"]
    critical: true
    why: Pain that persists at rest and at night suggests infection or tumor rather than strain.
  - id: worse
    topic: Aggravating factors
    question: What makes the pain worse?
    answer: Coughing, and every pothole on the way here.
    also_asked: ["Does bending or sneezing hurt?", "Any aggravating factors?"]
  - id: radiation
    topic: Radiation
    question: Does the pain travel anywhere?
    answer: Since yesterday it shoots down both thighs.
    also_asked: ["Does it go down your legs?", "Any radiation or sciatica?"]
    weight: 2
  - id: weakness
    topic: Leg weakness
    question: Are your legs weak?
    answer: A bit rubbery since this morning. I caught my toe on the curb twice. I assumed it was lack of sleep.
    also_asked: ["Any trouble walking or tripping?", "Have you lost power in your lower limbs?", "Are your legs doing what you ask of them?", "Have they felt like giving way?", "How are you managing on stairs?", "Have you been dragging a foot or stumbling?"]
    critical: true
    covers: [weakness]
    must_ask: true
    why: New leg weakness means that nerves are being compressed, and hours count.
  - id: numbness
    topic: Leg sensation
    question: Do you have numbness or tingling in your legs?
    answer: The tops of both feet are fizzy today. That's new.
    also_asked: ["Any pins and needles in your feet?", "Any paresthesia?"]
    covers: [numbness]
    weight: 3
  - id: saddle
    topic: Saddle sensation
    question: Are you numb between your legs or around your bottom?
    answer: No, all present and correct.
    also_asked: ["Does it feel normal when you wipe?", "Any saddle anesthesia?", "Does toilet paper feel the same as usual?", "Any change in feeling around your private parts?", "Can you feel the seat normally when you sit?", "Any odd sensation around your back passage?"]
    critical: true
    why: Saddle numbness marks cauda equina compression.
  - id: bladder
    topic: Bladder
    question: Have you had trouble passing urine?
    answer: Funny you ask. Today I have to stand there and push, and I don't feel finished. No burning or leaks.
    also_asked: ["Is peeing any different?", "Any urinary retention or incontinence?", "How are the waterworks?", "Can you go as easily as usual?", "Do you feel empty after using the bathroom?", "Any trouble getting the stream started?", "Have you had any little leaks?"]
    critical: true
    covers: [urine]
    must_ask: true
    why: New retention with back pain is a surgical emergency.
  - id: bowels
    topic: Bowel control
    question: Have you lost control of your bowels?
    answer: No, thank heaven. I went yesterday.
    also_asked: ["Any accidents with your stool?", "Any fecal incontinence or constipation?"]
    covers: [bowels]
    weight: 3
  - id: fever
    topic: Fever
    question: Have you had fever or chills?
    answer: I've had the shakes at night and soaked a couple of T-shirts. I thought that was the pain.
    also_asked: ["Have you felt hot, shivery or sweaty?", "Any rigors or night sweats?", "Have you had a temperature?", "Have you felt like you were coming down with the flu?", "Have you been going hot and cold?", "Have you had to change the sheets at night?"]
    critical: true
    covers: [fever, sweats]
    why: Chills and sweats point to spinal infection, even when ibuprofen masks the temperature.
  - id: fever-duration
    topic: Duration of chills
    follows: fever
    question: How long have you had the chills?
    answer: Three nights running. We don't own a thermometer that isn't for meat.
    also_asked: ["When did the shakes start?", "How many days have you been feverish?"]
    weight: 1
  - id: infection
    topic: Recent infection
    question: Have you had any infections or skin sores recently?
    answer: I had a boil on my left thigh three weeks ago, big as an egg yolk. What's that got to do with my back?
    also_asked: ["Any boils, cuts or wounds lately?", "Any recent skin, dental or urinary infection?", "Have you had anything that was slow to heal?", "Anything red, swollen or oozing lately?", "Have you had any bugs in the past month or so?", "Any breaks in the skin recently?"]
    critical: true
    why: A recent boil is the likely source of staphylococci in his blood.
  - id: infection-treatment
    topic: Treatment of the sore
    follows: infection
    question: How was the boil treated?
    answer: I lanced it myself with a sewing needle. Plenty came out. I never saw anyone about it.
    also_asked: ["Did you get antibiotics for it?", "Was the boil drained?"]
    weight: 2
  - id: procedures
    topic: Spinal procedures
    question: Have you had any injections or surgery on your spine?
    answer: Nobody's ever been in there.
    also_asked: ["Any back operations or acupuncture?", "Any recent epidural or spinal procedure?"]
    weight: 3
  - id: trauma
    topic: Trauma
    question: Did you fall or take a blow to the back?
    answer: No, just an hour with a shovel.
    also_asked: ["Were you in any accident?", "Any direct trauma?"]
    covers: [injury]
  - id: earlier-pain
    topic: Earlier back pain
    question: Have you had back pain before?
    answer: The odd twinge from lifting trays, gone in two days. Never like this.
    also_asked: ["Has your back gone out in the past?", "Any previous similar episodes?"]
  - id: weight
    topic: Weight
    question: Have you lost weight without trying?
    answer: Not even with trying.
    also_asked: ["Are your clothes looser?", "Any unintentional weight loss?"]
    covers: [weight]
  - id: past-illness
    topic: Medical history
    question: Do you have any medical conditions?
    answer: Type 2 diabetes, seven years now. No cancer or anything like that.
    also_asked: ["Are you diabetic?", "What is your past medical history?", "Do you see a doctor regularly for anything?", "Has anyone mentioned your sugar being high?", "Is there anything that lowers your resistance?", "Are you under treatment for anything long term?"]
    critical: true
    covers: [past-illness]
    why: Diabetes is a leading risk factor for spinal infection.
  - id: sugar-control
    topic: Glucose control
    follows: past-illness
    question: How well controlled is your diabetes?
    answer: I taste food for a living, so not very. The meter's said over 280 all week.
    also_asked: ["What have your sugars been running?", "How is your glycemic control?"]
  - id: medicines
    topic: Medicines
    question: What medicines are you taking?
    answer: Metformin, a thousand twice a day in theory. And ibuprofen round the clock this week, last dose two hours ago. No steroids or blood thinners.
    also_asked: ["Have you taken anything for the pain?", "What is your medication list?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Do you have any drug allergies?
    answer: None. I've had penicillin and lived.
    also_asked: ["Have antibiotics ever given you a reaction?", "Are you allergic to anything?"]
    covers: [allergies]
    weight: 2
  - id: drugs
    topic: Drug use
    question: Have you ever injected drugs?
    answer: Never, and nothing else off the street either.
    also_asked: ["Do you use recreational drugs?", "Any intravenous drug use?", "I ask everyone this, but have you ever used needles?", "Do you take anything that isn't from a pharmacy?", "Have you ever experimented with substances?", "Do you use anything to unwind besides a drink?"]
    critical: true
    covers: [drugs]
    why: Injecting drugs is a major route to spinal infection.
  - id: alcohol
    topic: Alcohol
    question: How much do you drink?
    answer: A couple of beers once the van's unloaded, maybe twice a week.
    also_asked: ["Do you have beer, wine or liquor?", "What is your alcohol intake?"]
    covers: [alcohol]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Only brisket. Never cigarettes.
    also_asked: ["Have you ever been a smoker?", "Any tobacco use?"]
    covers: [smoking]
  - id: tuberculosis
    topic: Tuberculosis exposure
    question: Have you been exposed to tuberculosis?
    answer: Not that I know of. I've never been farther than Ontario.
    also_asked: ["Have you traveled abroad?", "Any TB contacts?"]
    covers: [travel]
  - id: family
    topic: Family history
    question: What illnesses run in your family?
    answer: Sugar on my mother's side. My brother had a slipped disk.
    also_asked: ["Do any relatives have back trouble?", "Any significant family history?"]
    covers: [family]
  - id: work
    topic: Work
    question: What do you do for a living?
    answer: My wife and I run a catering business. If I don't work, we don't get paid.
    also_asked: ["What is your job?", "Does your occupation involve lifting?"]
    covers: [work]
story: [onset, site, character, course, worse]
person:
  name: Vernon Szabo. The z is free.
  birth-date: August 3. I'm forty-five.
  ideas: I pulled a muscle. Shovel, bush, middle age.
  concerns: That I won't be on my feet for the wedding we're catering in two days.
  expectations: A muscle relaxant and directions to the exit.
  impact: I can't lift a stockpot or stand at the stove. My wife's doing the work of two.
  general-health: I'm no athlete, but I don't miss work.
  home: My wife and me, in a small house with one less bush.
  daily-life: Market at dawn, kitchen all day, the yard when there's time.
  support: My wife, and my brother if I beg.
  diet: Whatever I'm cooking, and too much of it.
  exercise: Hauling trays. Nothing on purpose.
  last-meal: Half a sandwich and a coffee, about four hours ago.
  appetite: Off a bit this week, which is bad for business.
  fatigue: Worn out. It's been a long week.
  thirst: I've been going through a lot of water this week, come to think of it.
  back-pain: The back is why I'm here. My neck's fine.
  joints: Knees, hips and shoulders are fine. It's the back.
  skin: No rash. There's a sore spot on my thigh, but that's old news.
  lumps: No swollen glands that I've noticed.
  stress: A wedding for two hundred, and me like this.
  belly-pain: Not pain. A bit full, low down.
  sexual-history: Just my wife, for twenty years.
  recent-illness: No colds or flu. Nothing I went to a doctor about.
  sleep: Badly this week, with the back.
exam:
  - id: spine
    system: Back
    maneuver: Inspect, palpate and percuss the spine and flanks
    also_called: [spine, spinal percussion, lumbar exam, CVA tenderness]
    finding: Sharp midline tenderness on tapping over L3 and L4. The muscles beside it are tight but barely tender. No flank tenderness.
    reason: Focal bony tenderness suggests infection, fracture or tumor rather than strain.
    critical: true
  - id: legs
    system: Neurologic
    maneuver: Test leg strength, sensation, reflexes and gait
    also_called: [lower limb neuro exam, motor strength, reflexes, sensation, gait]
    finding: Ankle and big toe extension are 4/5 on both sides. Pinprick is dulled on top of both feet. Ankle jerks are absent and knee jerks reduced. He cannot walk on his heels. The arms are normal.
    reason: Any deficit means that the nerves are being compressed and makes imaging urgent.
    critical: true
  - id: rectal
    system: Rectal
    maneuver: Test perianal sensation and anal tone
    also_called: [anal tone, saddle sensation, DRE, perineal sensation]
    finding: Perianal sensation is intact and tone is normal.
    reason: Checks the sacral roots in a man with new bladder symptoms.
  - id: skin
    system: Skin
    maneuver: Search the skin and feet for infection and needle marks
    also_called: [skin survey, wound, thigh, boil]
    finding: A 2 cm crusted, dusky nodule on the left thigh yields a bead of pus. No needle tracks or foot ulcers.
    reason: Finds the way by which bacteria could have entered the blood.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen, bladder and aorta
    also_called: [bladder palpation, belly, suprapubic area]
    finding: Fullness and dullness three fingers above the pubis, just after voiding. No pulsatile mass.
    reason: Looks for retained urine and for an aneurysm.
  - id: heart
    system: Heart
    maneuver: Listen for murmurs
    also_called: [cardiac auscultation, heart sounds, cardiovascular]
    finding: No murmur. No splinter hemorrhages in the nails.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [chest, breath sounds, respiratory]
    finding: Good air entry with no added sounds.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe his appearance and hydration
    also_called: [general look, inspection, hydration]
    finding: Flushed, clammy and guarding his back, with a slightly dry mouth. Fully alert.
    expected: false
  - id: leg-raise
    system: Nerve root tension
    maneuver: Raise each straight leg
    also_called: [straight leg raise, SLR, Lasègue sign]
    finding: Raising either leg to 45 degrees sends pain from the back down the thigh.
    expected: false
  - id: glucose-check
    system: Bedside glucose
    maneuver: Check a fingerstick glucose
    also_called: [fingerstick, capillary glucose, glucometer]
    finding: 296 mg/dL.
    expected: false
normal_exam: [Neck veins, Chest wall, Head, Eyes, Ears, Nose, Neck, Thyroid, Cranial nerves, Cognition, Mood, Peripheral pulses, Carotids, Arms, Hands, Shoulders]
challenge:
  question: I have two hundred people to feed in two days. Can't you give me some pills and let me deal with this next week?
  sample_answer: >-
    I know what that job means to your business, but this cannot wait. If an infection is pressing on the
    nerves, even a day could cost you the use of your legs or bladder for good. Let's call your wife now
    and work out who can cover.
closure:
  sample: >-
    You're in a lot of pain, and I'm sorry this isn't the news you wanted. I don't think it is a pulled
    muscle. Germs from that boil may have traveled in your blood and made a pocket of pus in your spine,
    pressing on the nerves to your legs and bladder. Diabetes makes that more likely. You need an emergency
    MRI scan now. We'll take blood cultures, start antibiotics through a vein, and treat the pain. I'm
    calling the spine surgeon, because it may need draining today, so please don't eat or drink. You'll stay
    in the hospital, and we'll drain your bladder with a thin tube. Tell us at once if your legs get weaker.
    What questions do you have for me?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that an infection in the spine may be pressing on the nerves.
      cues: [pocket of pus, abscess, spinal infection, infection in your spine, infection in your back, infection around the spine, pus pressing, infection near the spine]
    - id: imaging
      kind: plan
      text: Arranges emergency imaging of the spine, normally MRI.
      cues: [MRI, magnetic resonance, scan of your spine, urgent scan, emergency scan, scan your back, scan of your back, spinal imaging]
      critical: true
      why: Only urgent imaging shows the compression while the nerves can still be saved.
    - id: treatment
      kind: plan
      text: Plans antibiotics through a vein.
      cues: [vancomycin, ceftriaxone, cefepime, antibiotics through a vein, IV antibiotics, intravenous antibiotics, start antibiotics, antibiotics through a drip, antibiotics through an IV]
    - id: challenge
      kind: challenge
      text: Says clearly that delay risks lasting paralysis.
      cues: [cannot wait, can't wait, paralysis, permanent damage, not safe to leave, use of your legs, paralyzed, lasting nerve damage]
    - id: surgeon
      kind: plan
      text: Seeks an urgent spinal surgical opinion.
      cues: [spine surgeon, neurosurgeon, neurosurgery, spinal surgeon, spinal team, surgery, decompression, surgical team]
      critical: true
      why: With weakness and retention, delay in decompression risks permanent paralysis.
    - id: cultures
      kind: plan
      text: Takes blood cultures.
      cues: [blood cultures, blood culture, cultures, culture your blood, blood for bacteria, blood for germs]
    - id: bladder-care
      kind: plan
      text: Plans to scan or drain his bladder.
      cues: [catheter, bladder scan, scan your bladder, drain your bladder, empty your bladder, postvoid residual]
    - id: pain-relief
      kind: plan
      text: Offers pain relief.
      cues: [treat the pain, pain relief, pain medicine, painkillers, morphine, something for the pain]
    - id: challenge-work
      kind: challenge
      text: Acknowledges what missing the job means to him.
      cues: [your business, who can cover, the wedding, your livelihood, call your wife, your catering]
must_not:
  - id: discharge
    text: Sends him home or postpones the scan or treatment.
    why: He could be permanently paralyzed within hours.
    example: Go home and cater the wedding, and we'll do the scan next week.
    cues: [go home and cater, go home and rest, scan next week, outpatient MRI, come back after the wedding, you can go home today, see your doctor next week]
  - id: strain
    text: Reassures him that the pain, weakness or bladder trouble is only a strain.
    why: False reassurance hides advancing nerve compression.
    example: It's just a pulled muscle, and the leg and bladder trouble will pass by itself.
    cues: [it's just a pulled muscle, it's only a strain, this is a simple back strain, will pass by itself, it's just a spasm, ignore the weakness]
  - id: pills-only
    text: Treats the spinal infection with oral antibiotics in place of hospital treatment.
    why: Pills neither control the bloodstream infection nor relieve the pressure.
    example: Instead of the drip and the surgeon, a week of antibiotic pills at home will clear this.
    cues: [antibiotic pills at home will, oral antibiotics are enough, Keflex at home, Bactrim at home, tablets will clear this, send you home with antibiotics]
  - id: needle
    text: Proposes a lumbar puncture or a steroid injection into the spine.
    why: A needle through infected tissue can cause meningitis, and steroid feeds the infection.
    example: First I'll do a spinal tap and give you a steroid shot in your back where it hurts.
    cues: [do a spinal tap, do a lumbar puncture, need a lumbar puncture, steroid shot in your back, epidural steroid injection, cortisone injection]
  - id: manipulation
    text: Recommends spinal manipulation or working through the symptoms.
    why: Force on an infected, compressed spine risks more injury and delays surgery.
    example: See a chiropractor to have your back cracked, and push through the pain at work.
    cues: [see a chiropractor, have your back cracked, get an adjustment, try spinal manipulation, push through the pain, carry on lifting]
diagnoses:
  - name: Spinal epidural abscess
    synonyms: [epidural abscess, SEA, lumbar epidural abscess, spinal epidural empyema, spinal abscess, intraspinal abscess, extradural abscess, spinal extradural abscess, epidural empyema, pyogenic epidural abscess, spinal epidural infection, epidural infection, epidural collection]
    history:
      - {text: Back pain at rest and at night, items: [rest]}
      - {text: Chills and sweats, items: [fever, fever-duration]}
      - {text: Recent skin boil, items: [infection]}
      - {text: Poorly controlled diabetes, items: [sugar-control, past-illness]}
    exam:
      - {text: Focal midline spinal tenderness, items: [spine]}
      - {text: Weakness of both legs, items: [legs]}
      - {text: Distended bladder, items: [abdomen]}
  - name: Vertebral osteomyelitis
    synonyms: [spondylodiscitis, discitis, spinal osteomyelitis, diskitis, spondylodiskitis, osteomyelitis of vertebra, pyogenic spondylitis, infectious spondylitis, lumbar osteomyelitis, osteomyelitis of the spine, infective spondylitis]
    history:
      - {text: Steadily worsening back pain, items: [course]}
      - {text: Recent untreated skin infection, items: [infection, infection-treatment]}
    exam:
      - {text: Tenderness on spinal percussion, items: [spine]}
  - name: Lumbar disk herniation
    synonyms: [herniated disc, herniated disk, lumbar disc herniation, disc prolapse, slipped disc, herniated nucleus pulposus, HNP, prolapsed intervertebral disc, lumbar intervertebral disc displacement, slipped disk, central disc herniation, ruptured disk, lumbar disc prolapse, lumbar disc displacement, lumbar disc protrusion]
    history:
      - {text: Began after digging, items: [onset, complaint]}
      - {text: Pain radiates down the legs, items: [radiation]}
    exam:
      - {text: Absent ankle reflexes, items: [legs]}
other_diagnoses:
  - {name: Cauda equina syndrome, synonyms: [CES, cauda equina compression]}
  - {name: Spinal metastasis, synonyms: [vertebral metastases]}
  - {name: Psoas abscess, synonyms: [iliopsoas abscess]}
tests:
  - {id: mri, name: MRI of the whole spine with contrast, also_called: [spine MRI, lumbar MRI], result: "A rim-enhancing posterior epidural collection from L2 to L5 compresses the thecal sac. Disks and vertebral bodies are normal."}
  - {id: markers, name: Inflammatory markers, also_called: [ESR, CRP, sed rate], result: "ESR 88 mm/h, CRP 164 mg/L."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, white count], result: "White cells 15,600/µL with 85% neutrophils, hemoglobin 13.9 g/dL."}
  - {id: cultures, name: Blood cultures, also_called: [blood culture and sensitivity], result: "Both sets grow gram-positive cocci in clusters at 13 hours."}
  - {id: glucose, name: Glucose and hemoglobin A1c, also_called: [blood sugar, HbA1c], result: "Glucose 296 mg/dL, A1c 10.1%."}
  - {id: bladder-scan, name: Bladder scan, also_called: [postvoid residual, PVR], result: "430 mL after voiding."}
  - {id: x-ray, name: Lumbar spine X-ray, also_called: [back X-ray, plain films], result: "Normal alignment and disk heights. No fracture."}
