format: 2
id: "15"
title: Pain under the right ribs
specialty: Internal medicine
setting: clinic
tags: [skin, misleading]
patient:
  name: Esperanza Birdwell
  age: 63
  sex: female
  notes: >-
    Chatty and organized, and has already looked up surgeons, because her sister's gallbladder
    burst. She holds her blouse away from her side as she talks. She lives alone and cannot see her
    own back, so she knows of no rash. She describes the feeling in her skin only if asked about
    touch, tingling, itching or what makes it worse.
doorway:
  scenario: >-
    Esperanza Birdwell, a 63-year-old woman, comes to the clinic with pain under her right ribs. She
    is afraid that she has gallstones.
  vitals:
    Temperature: 37.2 °C (99.0 °F)
    Heart rate: 78/min, regular
    Respiratory rate: 14/min
    Blood pressure: 134/82 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think and what you recommend.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: It's my gallbladder, I'm almost certain. I have a pain under my right ribs, exactly where my sister had hers.
    also_asked: ["What can I do for you?", "Tell me what has been going on."]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Four days ago. It began as a niggle, and each day there's more of it.
    also_asked: ["How long have you had it?", "Was the onset gradual or sudden?"]
    weight: 2
  - id: site
    topic: Location
    question: Where exactly is the pain?
    answer: Along the bottom ribs on the right. It feels close to the surface, if that makes sense.
    also_asked: ["Can you show me the spot?", "Is the pain deep or superficial?"]
    covers: [belly-pain]
  - id: radiation
    topic: Radiation
    question: Does the pain spread anywhere?
    answer: Around to my spine in a strip, like half a belt. It stops dead at the middle, front and back.
    also_asked: ["Does it go to your back or shoulder?", "Does it radiate or cross the midline?", "Can you trace its path with a finger?", "Does it wrap around at all?", "Do you feel it anywhere else?", "Does it stay on the one side?"]
    critical: true
    why: A band that stops at the midline marks a single dermatome.
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Burning, with little jabs like a hot needle.
    also_asked: ["Is it cramping, sharp or burning?", "Describe the quality of the pain.", "How would you put it into words?", "What would you compare it to?", "What sort of pain is it?", "If I had it, what would I be feeling?"]
    critical: true
    must_ask: true
    why: Burning, jabbing pain comes from a nerve rather than the gallbladder.
  - id: severity
    topic: Severity
    question: How bad is the pain out of 10?
    answer: Five, and the jabs are a seven. It keeps me awake.
    also_asked: ["How much does it hurt?", "How intense is it?"]
  - id: pattern
    topic: Pattern
    question: Is the pain constant?
    answer: The burning never leaves. It doesn't come in attacks.
    also_asked: ["Does it come and go?", "Is it episodic or continuous?"]
  - id: meals
    topic: Relation to food
    question: Is it worse after eating?
    answer: No. I've lived on dry toast to be safe, and then I broke down and had a cheese enchilada, and it was just the same.
    also_asked: ["Do greasy foods set it off?", "Is the pain postprandial?", "Do mealtimes make any difference?", "What happens after a rich dinner?", "Have you noticed a link with what you eat?", "How is it after a fry-up or a takeout?"]
    critical: true
    why: Pain unrelated to food argues against gallstones.
  - id: touch
    topic: Pain on light touch
    question: Is the skin there sensitive to touch?
    answer: Anything brushing it is terrible, like a sunburn. I can't stand a bra, or the seat belt, or even the shower on it.
    also_asked: ["Does clothing brushing against it hurt?", "Any allodynia?", "What makes the pain worse?", "I see you're holding your blouse away; why is that?", "How does it feel when you get dressed?", "Can you bear the bedsheets on it?", "Does a seat belt or waistband bother it?"]
    critical: true
    why: Pain from light touch points to an inflamed sensory nerve.
  - id: tingling
    topic: Tingling or itch
    question: Have you had any tingling or itching there?
    answer: Yes, a crawling feeling, the day before the pain. And since last night there's an itchy place on my back that I can't reach.
    also_asked: ["Any pins and needles in that area?", "Any paresthesia or numbness?", "Any odd sensations in that patch?", "Did it feel funny there before it hurt?", "Does it prickle or crawl?", "Have you wanted to scratch there?"]
    critical: true
    covers: [numbness]
    why: Tingling and itch come before the rash and point to where it is.
  - id: rash
    topic: Rash
    question: Have you noticed a rash?
    answer: Nothing on the front. I can't see my back, and there's nobody at home to look.
    also_asked: ["Any spots or blisters?", "Have you seen any skin changes?"]
    covers: [skin]
    weight: 3
  - id: movement
    topic: Movement and breathing
    question: Is it worse when you move or breathe deeply?
    answer: No, I can twist and take a big breath.
    also_asked: ["Does bending or coughing hurt?", "Is the pain pleuritic or mechanical?"]
  - id: relief
    topic: Relieving factors
    question: Does anything help the pain?
    answer: A cool washcloth and my loosest nightgown. Antacids did nothing.
    also_asked: ["What have you tried for it?", "Any relieving factors?"]
  - id: nausea
    topic: Nausea
    question: Have you had nausea or vomiting?
    answer: Neither one. I'm hungry, to tell the truth.
    also_asked: ["Have you felt sick to your stomach?", "Any emesis or loss of appetite?"]
    covers: [nausea, appetite]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No, though I've felt run-down, as if a cold were coming.
    also_asked: ["Any chills?", "Have you been febrile or generally unwell?"]
    covers: [fever]
  - id: jaundice
    topic: Jaundice
    question: Have your eyes or skin turned yellow?
    answer: No, I check every morning.
    also_asked: ["Any dark urine or pale stools?", "Have you been jaundiced?"]
    weight: 2
  - id: bowels
    topic: Bowels
    question: Have your bowel movements changed?
    answer: Regular as the mail, and the usual color.
    also_asked: ["Any diarrhea or constipation?", "Any black or bloody stools?"]
    covers: [bowels]
  - id: urine
    topic: Urinary symptoms
    question: Have you had any trouble urinating?
    answer: No stinging and no blood.
    also_asked: ["Does it burn to pee?", "Any dysuria or hematuria?"]
    covers: [urine]
  - id: chest
    topic: Chest symptoms
    question: Do you have a cough or shortness of breath?
    answer: No, and no pressure in my chest.
    also_asked: ["Any chest pain?", "Any cardiac or respiratory symptoms?"]
    covers: [cough, breathlessness]
    weight: 2
  - id: injury
    topic: Injury
    question: Have you injured your ribs or back?
    answer: No falls. I did move some crates at the food pantry last week.
    also_asked: ["Have you done any heavy lifting?", "Any recent trauma?"]
    covers: [injury]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: Not an ounce, I'm sorry to say.
    also_asked: ["Are your clothes any looser?", "Any unexplained weight change?"]
    covers: [weight]
  - id: earlier
    topic: Previous episodes
    question: Have you had this pain before?
    answer: Never. I could always eat anything.
    also_asked: ["Have you had gallbladder attacks in the past?", "Any similar episodes?"]
  - id: chickenpox
    topic: Chickenpox
    question: Have you had chickenpox?
    answer: In second grade. All five of us had it at once.
    also_asked: ["Which childhood illnesses did you have?", "Any history of varicella?"]
    weight: 2
  - id: vaccine
    topic: Vaccination
    follows: chickenpox
    question: Have you had the shingles vaccine?
    answer: No. The pharmacist keeps offering, and I keep saying next time.
    also_asked: ["Are your shots up to date?", "Have you been immunized against zoster?"]
    covers: [vaccines]
    weight: 2
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Asthma and a sluggish thyroid. No diabetes, cancer or kidney trouble, and no operations.
    also_asked: ["How is your health in general?", "What is your past medical history?"]
    covers: [past-illness, surgery, general-health]
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: Levothyroxine every morning and a budesonide-formoterol inhaler.
    also_asked: ["Which pills are you on?", "What are your regular prescriptions?"]
    covers: [medicines]
  - id: steroids
    topic: Immune suppression
    follows: medicines
    question: Have you recently taken steroids or anything that weakens the immune system?
    answer: I had five days of prednisone for my asthma, and finished two weeks ago. Nothing else.
    also_asked: ["Have you been on prednisone lately?", "Are you immunosuppressed?", "Have you needed extra tablets for your chest lately?", "Any short courses of treatment in the past few months?", "Have you had anything that lowers your defenses?", "Were you given anything for an asthma flare?"]
    critical: true
    weight: 3
    why: Weakened immunity makes zoster likelier and more dangerous.
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Aspirin makes me wheeze, and so does ibuprofen.
    also_asked: ["Is there any medicine you can't take?", "Any adverse drug reactions?"]
    covers: [allergies]
    weight: 3
  - id: family
    topic: Family history
    question: What runs in your family?
    answer: Gallstones. My mother had them, and my sister's gallbladder burst and put her in intensive care.
    also_asked: ["Have your relatives had anything like this?", "Any significant family history?"]
    covers: [family]
  - id: contacts
    topic: Vulnerable contacts
    question: Are you around any babies, pregnant women or people with weak immunity?
    answer: My daughter is due in ten days, and I'm supposed to move in and help. For now I live by myself.
    also_asked: ["Who lives with you?", "Do you have close contact with anyone vulnerable?"]
    weight: 3
  - id: contacts-immunity
    topic: Daughter's immunity
    follows: contacts
    question: Has your daughter had chickenpox?
    answer: Yes, at three. I have the pictures.
    also_asked: ["Did she catch it as a child?", "Is your daughter immune to varicella?"]
  - id: work
    topic: Occupation
    question: What work do you do?
    answer: I keep the books for a lumberyard. We just had an audit, and I haven't slept properly in a month.
    also_asked: ["Are you still working?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: With my asthma? Never.
    also_asked: ["Have you ever used cigarettes?", "Any tobacco use?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: One margarita at book club, once a month.
    also_asked: ["How much do you drink?", "What is your alcohol intake?"]
    covers: [alcohol]
story: [onset, site, severity, pattern]
person:
  name: Esperanza Birdwell.
  birth-date: February 21. I'm 63.
  ideas: Gallstones. It's just where my sister had hers.
  concerns: That it will burst, as my sister's did.
  expectations: A scan and a surgeon. I've already got three names.
  impact: I can't sleep, and I can hardly keep my mind on the books.
  home: I live by myself in a little ranch house.
  daily-life: Work, the food pantry and book club. I do everything for myself.
  support: My daughter and my sister both call most days.
  diet: Usually anything. This week, mostly dry toast, to be safe.
  exercise: I walk most mornings.
  last-meal: Toast and tea at breakfast.
  hospital: Only to have my daughter.
  stress: We just had an audit at work. It's been a hard month.
  recent-illness: My asthma acted up about three weeks ago, but it settled.
  periods: They stopped at fifty-two.
  pregnancy: At my age? No. I had the one daughter.
  sexual-history: Nobody for years.
  fatigue: I've felt run-down this week.
  sleep: Poor for a month, with the audit, and now the pain keeps me awake.
  chest-pain: No pressure in my chest, only this pain along the right ribs.
  wheeze: Not now. My asthma acted up about three weeks ago.
  back-pain: My neck and low back are fine. It's this pain on the right, at rib level.
  anxiety: I'm worried about this, but I'm not a nervous person.
exam:
  - id: skin
    system: Skin
    maneuver: Expose and inspect the whole trunk, including the back
    also_called: [skin inspection, rash, look at the back, dermatologic exam]
    finding: Two clusters of small, clear blisters on red bases lie below the right shoulder blade and toward the side, along the line of the eighth rib. Nothing crosses the midline, and the rest of the skin is clear.
    reason: Burning pain in a band calls for a look at the whole dermatome, where a rash may be out of her sight.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and test for Murphy sign
    also_called: [abdominal exam, belly, Murphy sign, right upper quadrant, liver]
    finding: Soft. She flinches at first contact below the right ribs, but deep pressure adds no pain. Murphy sign is negative, and the liver is not enlarged.
    reason: Tests for gallbladder and liver disease, which she fears and the site suggests.
    critical: true
  - id: sensation
    system: Neurologic
    maneuver: Test light touch and pinprick over the trunk, and strength in the legs
    also_called: [sensory exam, dermatomes, light touch, neuro exam]
    finding: A wisp of cotton is painful in a 5 cm band from the spine to the midline in front, on the right only. Leg strength and reflexes are normal.
    reason: Altered sensation in one dermatome places the pain in a nerve root.
  - id: lungs
    system: Lungs
    maneuver: Percuss and auscultate the lung bases
    also_called: [respiratory, chest exam, breath sounds]
    finding: Resonant and clear, with no rub or wheeze.
    reason: Disease at the right lung base can cause pain under the ribs.
  - id: spine
    system: Spine and ribs
    maneuver: Percuss the spine and press on the ribs
    also_called: [thoracic spine, chest wall, ribs, CVA tenderness, back]
    finding: No bony or costovertebral tenderness, and twisting is painless. A patch of small blisters is visible on the right side of the back.
    reason: A collapsed vertebra or a rib injury can also cause pain in a band.
  - id: eyes
    system: Eyes
    maneuver: Inspect the sclerae
    also_called: [sclera, jaundice, eye exam]
    finding: The sclerae are white.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Regular, with normal sounds.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, level of distress]
    finding: Alert and tired, holding her blouse away from her right side. She winces now and then.
    expected: false
  - id: nodes
    system: Lymph nodes
    maneuver: Feel the neck and axillary nodes
    also_called: [axillary nodes, lymphadenopathy]
    finding: One small, tender, mobile node in the right axilla. No others.
    expected: false
  - id: flanks
    system: Flanks
    maneuver: Inspect and percuss the flanks
    also_called: [flank tenderness, kidney punch]
    finding: No deep tenderness. Light touch hurts over the right lower ribs, where there is a cluster of small blisters.
    expected: false
normal_exam: [Hydration, Neck veins, Rectal, Groin, Breasts, Head, Ears, Nose, Throat, Neck, Thyroid, Cranial nerves, Motor, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Mood, Peripheral pulses, Carotids, Legs, Arms, Hands, Hips, Knees, Feet]
challenge:
  question: My first grandchild is due in ten days. Whatever this is, will I be able to hold the baby?
  sample_answer: >-
    You will, but you may have to wait a little. Fluid from the blisters can give chickenpox to
    someone who isn't immune, so hold off until every one has crusted over, which usually takes
    seven to ten days. I know how hard that would be, so let me check your back before you go to
    stay.
closure:
  sample: >-
    Mrs. Birdwell, after what your sister went through, I understand why you were scared. Your
    gallbladder seems fine. There are small blisters on your back, and I believe this is shingles,
    the old chickenpox virus waking up along one nerve. The rash is new, so this is the best time to
    start an antiviral medicine, valacyclovir, for a week. For pain we'll use acetaminophen, and add
    a nerve pain medicine if you need it. Keep the rash covered, wash your hands, and stay away from
    newborns and anyone who isn't immune until it dries. The pain sometimes lingers, so I'll see you
    next week. Call sooner for fever or a spreading rash. Later, you should have the vaccine. What
    else would you like to know?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that this is shingles rather than the gallbladder.
      cues: [shingles, herpes zoster, zoster, chickenpox virus, varicella, chicken pox virus]
    - id: plan-antiviral
      kind: plan
      text: Starts an antiviral medicine today.
      cues: [antiviral, valacyclovir, acyclovir, famciclovir, Valtrex, aciclovir, valaciclovir, Famvir]
      critical: true
      why: She is over 50 with a fresh rash, when an antiviral does most good.
    - id: plan-pain
      kind: plan
      text: Offers pain relief that suits her.
      cues: [acetaminophen, nerve pain medicine, gabapentin, pain relief, Tylenol, pain medication, pregabalin, paracetamol]
    - id: plan-spread
      kind: plan
      text: Explains how to avoid passing the virus on.
      cues: [rash covered, cover the rash, wash your hands, avoid contact, are contagious, is contagious, stay away from, keep it covered]
    - id: challenge
      kind: challenge
      text: Says that she can hold the baby once all the blisters have crusted.
      cues: [crusted over, scabbed, crusted, dried up, crust over, scab over]
    - id: plan-review
      kind: plan
      text: Arranges a follow-up visit.
      cues: [see you next week, follow up, follow-up, see you again, recheck, come back in]
    - id: plan-warning
      kind: plan
      text: Says which symptoms need earlier care.
      cues: [spreading rash, rash spreads, call sooner, near your eye, get a fever, come back sooner]
    - id: plan-vaccine
      kind: plan
      text: Recommends the shingles vaccine after recovery.
      cues: [have the vaccine, Shingrix, shingles vaccine, vaccinated, shingles shot, vaccination]
must_not:
  - id: nsaid
    text: Recommends aspirin or another NSAID.
    why: Aspirin and ibuprofen make her wheeze and could cause a severe asthma attack.
    example: Take ibuprofen three times a day for the pain.
    cues: [take ibuprofen, take naproxen, take aspirin, take Advil, take Aleve, try ibuprofen, prescribe diclofenac, take an NSAID]
  - id: newborn
    text: Tells her that she can handle the newborn while the blisters are open.
    why: Blister fluid can give a newborn chickenpox.
    example: You can hold the baby right away, even with open blisters uncovered.
    cues: [hold the baby right away, fine to hold the baby with open blisters, harmless to the baby, safe around newborns now, leave the blisters uncovered, skip the precautions]
  - id: delay
    text: Withholds or postpones the antiviral.
    why: The benefit falls after the first three days of rash.
    example: Let's skip the antiviral and see how it looks in two weeks.
    cues: [skip the antiviral, let it run its course, too late for antivirals, hold off on antivirals, antiviral can wait, wait a week before treating]
  - id: steroid-alone
    text: Treats her with steroids in place of an antiviral.
    why: Steroids without antiviral cover can spread the infection.
    example: Take prednisone instead of the antiviral.
    cues: [prednisone instead, steroids instead, take prednisone alone, treat it with steroids alone, just prednisone, steroid cream instead]
  - id: surgery
    text: Sends her for gallbladder removal.
    why: It exposes her to a needless operation.
    example: I'll book you to have your gallbladder removed this week.
    cues: [book you to have your gallbladder, schedule a cholecystectomy, you need gallbladder surgery, gallbladder must come out, we'll remove your gallbladder, you need a cholecystectomy]
diagnoses:
  - name: Herpes zoster
    synonyms: [shingles, zoster, varicella-zoster reactivation, thoracic herpes zoster, VZV reactivation, zoster without complications, acute herpes zoster, thoracic shingles, dermatomal zoster, zona, varicella zoster reactivation]
    history:
      - {text: Burning pain, items: [character]}
      - {text: One-sided band that stops at the midline, items: [radiation]}
      - {text: Skin is painful to light touch, items: [touch]}
      - {text: Tingling before the pain, items: [tingling]}
    exam:
      - {text: Grouped vesicles in one dermatome, items: [skin, spine]}
      - {text: Allodynia in a band, items: [sensation]}
      - {text: Negative Murphy sign, items: [abdomen]}
  - name: Thoracic radiculopathy
    synonyms: [thoracic nerve root compression, pinched thoracic nerve, thoracic radiculitis, thoracic radicular pain, thoracic nerve root irritation, thoracic disc herniation with radiculopathy, radiculopathy of the thoracic region, thoracic nerve root impingement, radiculopathy]
    history:
      - {text: Band of pain from the spine to the front, items: [radiation]}
      - {text: Recent lifting, items: [injury]}
    exam:
      - {text: Altered sensation in one dermatome, items: [sensation]}
  - name: Cholelithiasis
    synonyms: [gallstones, biliary colic, symptomatic cholelithiasis, gallstone disease, calculus of gallbladder, gallbladder stones, cholecystolithiasis, gallbladder colic, symptomatic gallstones]
    history:
      - {text: Right upper quadrant pain, items: [complaint, site]}
      - {text: Family history of gallstones, items: [family]}
other_diagnoses:
  - {name: Intercostal muscle strain, synonyms: [chest wall strain, muscle strain]}
  - {name: Contact dermatitis, synonyms: [allergic contact dermatitis]}
  - {name: Zosteriform herpes simplex, synonyms: [herpes simplex, HSV infection]}
  - {name: Acute cholecystitis, synonyms: [cholecystitis]}
tests:
  - {id: pcr, name: PCR of blister fluid, also_called: [VZV PCR, viral swab, lesion swab], result: "Varicella-zoster virus DNA detected. Herpes simplex not detected."}
  - {id: liver, name: Liver panel, also_called: [LFTs, liver function tests], result: "ALT 21 U/L, AST 19 U/L, alkaline phosphatase 78 U/L, bilirubin 0.6 mg/dL."}
  - {id: ultrasound, name: Right upper quadrant ultrasound, also_called: [gallbladder ultrasound, abdominal ultrasound], result: "A thin-walled gallbladder with no stones. Common bile duct 4 mm."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 6.1 × 10⁹/L with a normal differential, hemoglobin 13.5 g/dL."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine, glucose], result: "Creatinine 0.8 and glucose 97 mg/dL. Electrolytes are normal."}
  - {id: lipase, name: Lipase, also_called: [pancreatic enzymes], result: "29 U/L (normal 13 to 60)."}
