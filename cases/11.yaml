format: 2
id: "11"
title: An aching jaw
specialty: Geriatrics
setting: clinic
tags: [rheumatologic, older-adult, misleading]
patient:
  name: Astrid Galloway
  age: 76
  sex: female
  notes: >-
    Dry, self-reliant and cross with her dentist. She wants the name of a better one. She files each
    of her other troubles under old age and mentions none until asked. The spell with her eye scared
    her, and she has told nobody; she admits it only to a direct question about her sight. She is
    her husband's only driver and does not want to be kept long.
doorway:
  scenario: Astrid Galloway, a 76-year-old woman, comes to the clinic with jaw ache that she blames on her dentures.
  vitals:
    Temperature: 37.6 °C (99.7 °F)
    Heart rate: 82/min, regular
    Respiratory rate: 16/min
    Blood pressure: 138/76 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Explain your impression and plan to the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: My jaw aches, and it's these wretched new dentures. I paid two thousand dollars to be unable to eat a pork chop.
    also_asked: ["How can I help you?", "Tell me what's bothering you."]
  - id: onset
    topic: Onset
    question: When did the jaw ache start?
    answer: Three weeks ago, and it's getting worse.
    also_asked: ["How long has your jaw hurt?", "What is the duration of the pain?"]
  - id: site
    topic: Location
    question: Where exactly is the ache?
    answer: In the meat of the cheeks, the right more than the left. Not the gums, oddly.
    also_asked: ["Can you point to it?", "Is the jaw pain unilateral or bilateral?"]
  - id: character
    topic: Character
    question: What does the ache feel like?
    answer: A tired cramp, like your arm after beating egg whites. A six out of ten at worst, and no electric shocks.
    also_asked: ["Is it dull or shooting?", "Describe the quality and severity of the pain."]
  - id: chewing
    topic: Relation to chewing
    question: Does chewing bring it on?
    answer: Yes, but not at once. The first few bites are fine, and after a minute or two it builds until I have to put down my fork.
    also_asked: ["What makes the ache worse?", "Does your jaw tire when you eat?", "Any jaw claudication?", "What happens as you work through a meal?", "Are tougher foods more of a struggle?", "Do you have to take breaks at the table?", "Have you noticed what sets it off?"]
    critical: true
    why: Pain that builds with chewing and eases with rest is claudication, the most specific symptom.
  - id: rest
    topic: Relief
    follows: chewing
    question: Does it go away when you stop chewing?
    answer: In a couple of minutes, yes. Then I have another go. I've taken to soup.
    also_asked: ["What makes the ache better?", "Is it relieved by rest?"]
    weight: 2
  - id: dentures
    topic: Dentures
    question: How do your dentures fit?
    answer: I've had them five months, and they were fine at first. The dentist has looked twice and claims they're perfect.
    also_asked: ["Have you seen your dentist?", "When did you get the new teeth?"]
  - id: dentures-out
    topic: Without the dentures
    follows: dentures
    question: Does it still happen with the dentures out?
    answer: Well, yes. It came on during a long phone call with my sister, and they were in the glass.
    also_asked: ["Does taking your teeth out help?", "Does the pain occur without the prosthesis?"]
    weight: 3
  - id: clicking
    topic: Clicking or locking
    question: Does your jaw click or lock?
    answer: It has clicked on the left since I was a girl. It never sticks.
    also_asked: ["Does it pop when you open wide?", "Any TMJ symptoms or grinding?"]
  - id: headache
    topic: Headache
    question: Have you had any headaches?
    answer: Yes, at the right temple, a boring sort of pain. I've never been one for headaches.
    also_asked: ["Does your head hurt?", "Any new temporal pain?", "Any soreness higher up, around the side of your head?", "Has your head been bothering you at all?", "Any pain above the jaw?", "Have you had any aches around your forehead or temples?"]
    critical: true
    must_ask: true
    why: A new headache after age 50 must raise giant cell arteritis.
    covers: [headache]
  - id: headache-onset
    topic: Course of the headache
    follows: headache
    question: How long have you had the headache?
    answer: Two weeks, day and night. It came on by degrees.
    also_asked: ["When did your temple start to hurt?", "Is the headache constant?"]
  - id: scalp
    topic: Scalp tenderness
    question: Is your scalp tender?
    answer: It is. I can hardly comb that side, and I can't lie on it.
    also_asked: ["Does it hurt to brush your hair?", "Any tenderness over the temples?", "Is it uncomfortable doing your hair?", "Can you rest either side of your head on the pillow?", "Do hats or glasses feel sore to wear?", "Is your head sore to the touch anywhere?"]
    critical: true
    why: A tender scalp points to inflamed arteries beneath it.
  - id: vision
    topic: Vision
    question: Have you had any trouble with your vision?
    answer: I wasn't going to mention it. The day before yesterday, a gray shade came down over my right eye while I was doing the crossword.
    also_asked: ["Has your eyesight changed?", "Any transient visual loss?", "Have your eyes given you any frights, even for a moment?", "Has anything seemed dim or blurred lately?", "Have you been seeing as well as usual?", "Some people notice a curtain or shadow over one eye; have you?"]
    critical: true
    must_ask: true
    why: Transient visual loss warns of permanent blindness within days.
    covers: [vision]
  - id: vision-duration
    topic: Length of the visual loss
    follows: vision
    question: How long did the loss of sight last?
    answer: Five minutes, with no pain. Then it lifted, and it hasn't come back.
    also_asked: ["Did your sight come back?", "Is your vision normal now?", "Did it clear by itself?", "Was it seconds, minutes or longer?", "How soon could you go back to your crossword?", "Has that eye been all right since?"]
    critical: true
    why: Sight that has recovered can still be saved, while fixed loss seldom returns.
  - id: double-vision
    topic: Double vision
    question: Have you seen double?
    answer: No, one of everything.
    also_asked: ["Do you see two of things?", "Any diplopia?"]
    weight: 3
  - id: stiffness
    topic: Shoulder and hip stiffness
    question: Are your shoulders or hips stiff?
    answer: Both, for two months. It's an hour or more each morning before I can reach the shelf or fasten my brassiere.
    also_asked: ["Do you ache when you get up in the morning?", "Any proximal muscle pain or morning stiffness?", "How do you manage getting dressed first thing?", "Does it take you a while to get going in the morning?", "Any trouble reaching up or getting out of a chair?", "Have you been aching anywhere else in your body?"]
    critical: true
    why: Polymyalgia rheumatica accompanies about half of cases of giant cell arteritis.
    covers: [joints]
  - id: fever
    topic: Fever and sweats
    question: Have you had fevers or night sweats?
    answer: I've changed my nightgown a few nights. I thought I was through with all that at fifty.
    also_asked: ["Have you felt feverish?", "Any constitutional symptoms?"]
    weight: 2
    covers: [fever, sweats]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: Seven pounds. You try living on soup.
    also_asked: ["Are your clothes looser?", "Any change in weight or appetite?"]
    weight: 2
    covers: [weight]
  - id: energy
    topic: Fatigue
    question: How is your energy?
    answer: Gone. I nap like an old dog.
    also_asked: ["Have you been tired?", "Any fatigue or malaise?"]
    covers: [fatigue]
  - id: weakness
    topic: Stroke symptoms
    question: Have you had any weakness, numbness or slurred speech?
    answer: No. I checked my smile in the mirror, the way they tell you to.
    also_asked: ["Has your face drooped?", "Any focal neurologic symptoms?"]
    weight: 3
    covers: [weakness, numbness]
  - id: chest-pain
    topic: Chest pain
    question: Do you get chest pain?
    answer: No, and walking uphill does nothing to my jaw.
    also_asked: ["Does the ache come on with exercise?", "Any angina?"]
    weight: 2
    covers: [chest-pain]
  - id: arms
    topic: Arm fatigue
    question: Do your arms cramp when you use them?
    answer: No. Once they've loosened up, they go all day.
    also_asked: ["Do your arms tire quickly?", "Any limb claudication?"]
    weight: 2
  - id: ear
    topic: Ear and sinus symptoms
    question: Do you have an earache or sinus trouble?
    answer: Neither. My hearing is better than people suppose.
    also_asked: ["Is your nose blocked?", "Any otalgia or ear discharge?"]
    covers: [ears]
  - id: rash
    topic: Rash
    question: Have you had a rash on your face or scalp?
    answer: No, there's nothing to see.
    also_asked: ["Any blisters?", "Any skin lesions on the head?"]
    covers: [skin]
  - id: past-illness
    topic: Past illness
    question: What medical conditions do you have?
    answer: Blood pressure and thinnish bones. No sugar, no ulcers, no strokes. Both cataracts have been done.
    also_asked: ["How has your health been?", "What is your past medical history?"]
    weight: 2
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: Losartan, and calcium with vitamin D. Acetaminophen lately, for all the good it does. I've never had the bone drugs.
    also_asked: ["Which pills are you on?", "Any prescriptions, including bisphosphonates?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Adhesive tape raises a welt. Medicines are no trouble.
    also_asked: ["Does any medicine disagree with you?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: We live to ninety and then break a hip.
    also_asked: ["What did your parents die of?", "Any family history of autoimmune disease?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who do you live with?
    answer: My husband, Walt. He has Parkinson's, so I do the driving and the buttons. A neighbor is sitting with him.
    also_asked: ["Does anyone depend on you?", "What is your social situation?"]
    weight: 2
    covers: [home]
  - id: work
    topic: Former work
    question: What work did you do?
    answer: I drew maps for the county surveyor. I still paint, small things, mostly lichens.
    also_asked: ["Are you retired?", "What was your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: For ten years, when everybody did. I quit at thirty.
    also_asked: ["Do you smoke?", "What is your tobacco history?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: One small gin on Fridays.
    also_asked: ["How much do you drink?", "What is your weekly alcohol intake?"]
    covers: [alcohol]
story: [onset, site, character, dentures]
person:
  name: Astrid Galloway.
  birth-date: January 30. I'm 76.
  ideas: It's the dentures, whatever that man says. The rest is old age.
  concerns: Being laid up. My husband can't manage without me.
  expectations: The name of a better dentist, and not to be kept long.
  impact: Meals are a misery, and everything takes me longer.
  general-health: I've always been sturdy. Lately I feel my age.
  daily-life: I look after Walt, run the house, do the crossword and paint when I can.
  support: A good neighbor, and my sister by telephone. I don't like to ask.
  diet: Soup, lately. I used to eat everything.
  exercise: I walk up our hill most days, though less of late.
  last-meal: Oatmeal and tea at breakfast.
  surgery: Both cataracts. Nothing else.
  appetite: Not what it was.
  sleep: Badly, of late. I can't get comfortable.
  back-pain: My neck is a bit stiff, but whose isn't at my age?
  swallowing: It goes down perfectly well, once it gets that far.
  stress: Looking after Walt is a full-time job, but that's not new.
  anxiety: I've been more uneasy this week than I care to be.
  mood: Cross and weary, not depressed.
  sexual-history: Married fifty years, and only ever Walt.
  periods: Finished at fifty, and nothing since.
  pregnancy: At 76? Hardly.
exam:
  - id: temporal-arteries
    system: Temporal arteries
    maneuver: Palpate both temporal arteries and the scalp
    also_called: [temples, scalp, temporal pulse, head]
    finding: The right temporal artery is thickened, beaded and tender, with a barely palpable pulse. The left is soft and pulsates. No rash.
    reason: A thick, tender or pulseless artery strongly suggests arteritis.
    critical: true
  - id: eyes
    system: Eyes
    maneuver: Test acuity, fields, pupils and eye movements, and examine the fundi
    also_called: [visual acuity, fundoscopy, pupils, visual fields, eye exam]
    finding: Acuity is 20/25 in each eye, with full fields and movements and no afferent pupillary defect. One cotton-wool spot lies near the right disc. No disc swelling or emboli.
    reason: Finds out whether the optic nerve or retina is already short of blood.
    critical: true
  - id: mouth
    system: Mouth and jaw
    maneuver: Inspect the gums with the dentures out and palpate the jaw joints
    also_called: [oral cavity, TMJ, gums, dentures, jaw]
    finding: The dentures fit well. No ulcers or exposed bone, and the tongue is normal. The jaw opens fully, with a painless click on the left.
    reason: Tests her own explanation and looks for a local cause.
  - id: vascular
    system: Peripheral vascular
    maneuver: Compare the pulses and pressures in both arms and listen for bruits
    also_called: [carotid bruits, radial pulses, blood pressure in both arms, carotids]
    finding: Equal radial pulses and arm pressures. No carotid or subclavian bruit.
    reason: Looks for large-artery involvement, and for a carotid source of the visual loss.
  - id: shoulders
    system: Shoulders and hips
    maneuver: Test movement and strength at the shoulders and hips
    also_called: [musculoskeletal, shoulder range of motion, proximal muscles, hips]
    finding: Pain limits raising either arm above shoulder height, and she rises stiffly. Strength is normal.
    reason: Polymyalgia rheumatica often accompanies inflammation of the cranial arteries.
  - id: neurologic
    system: Neurologic
    maneuver: Test the cranial nerves and limbs
    also_called: [neuro exam, cranial nerves, facial sensation]
    finding: Facial sensation and movement, speech, limb power and reflexes are normal.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Regular, with no murmur.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, pallor]
    finding: Alert, tired and slightly pale. Her clothes are a little loose.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her rise and walk
    also_called: [walking, get up and go]
    finding: She pushes up stiffly from the chair, then walks steadily.
    expected: false
  - id: neck
    system: Neck
    maneuver: Move and palpate the neck
    also_called: [neck movement, cervical spine]
    finding: Mild aching at the limits of movement. No meningism or mass.
    expected: false
normal_exam: [Hydration, Neck veins, Lungs, Chest wall, Abdomen, Flanks, Ears, Nose, Throat, Thyroid, Lymph nodes, Sensation, Coordination, Meningeal signs, Cognition, Skin, Legs, Hands, Knees, Feet]
challenge:
  question: My husband can't manage without me, and I've been gone too long already. Whatever this is, can't it wait until next week?
  sample_answer: >-
    I can see how much he depends on you, but this cannot wait. Without treatment you could lose
    your sight for good within days, and starting today makes that much less likely. Let's arrange
    care for your husband now, so that you can be treated straight away.
closure:
  sample: >-
    Mrs. Galloway, that spell with your eye must have been frightening, and I'm glad you told me.
    The dentures are innocent. I think you have inflamed arteries in your head, called giant cell
    arteritis, which starve the jaw of blood when you chew. It can do the same to the eye, so this
    is an emergency. We must start steroids now, without waiting for results, and I'm sending you
    to the hospital to get them by vein and see an eye specialist today. You'll have blood tests
    for inflammation, then an ultrasound or a small biopsy of the artery at your temple. Treatment
    lasts many months, and we'll protect your bones. Don't drive, and call 911 if your sight
    changes. We'll arrange care for your husband meanwhile. What would you like to ask?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that inflamed arteries, not the dentures, are the likely cause.
      cues: [giant cell arteritis, temporal arteritis, inflamed arteries, inflammation of the arteries, inflamed blood vessels, vasculitis]
    - id: plan-steroids
      kind: plan
      text: Starts steroids today, or sends her straight to the hospital to start them, without waiting for confirmation.
      cues: [start steroids, steroids now, steroids today, steroids right away, steroids immediately, high-dose steroids, start prednisone, start prednisolone, you on steroids, you on prednisone, IV methylprednisolone, steroid treatment today]
      critical: true
      why: After transient visual loss, any delay risks permanent blindness in both eyes.
    - id: plan-tests
      kind: plan
      text: Plans a biopsy or ultrasound of the temporal artery.
      cues: [biopsy, ultrasound, Doppler, sample of the artery, scan of the artery, piece of the artery]
    - id: plan-eye
      kind: plan
      text: Arranges same-day hospital or eye assessment.
      cues: [eye specialist, ophthalmologist, eye doctor, ophthalmology, to the hospital, emergency department, emergency room, admit you]
      critical: true
      why: Threatened sight needs specialist care the same day.
    - id: challenge
      kind: challenge
      text: Explains that delay puts her sight at risk.
      cues: [cannot wait, can't wait, lose your sight, permanent vision loss, prevent blindness, protect your sight, go blind]
    - id: plan-markers
      kind: plan
      text: Plans blood tests for inflammation.
      cues: [blood tests, ESR, CRP, sedimentation rate, inflammatory markers, sed rate, blood work]
    - id: plan-return
      kind: plan
      text: Tells her to get emergency help for any change in her sight.
      cues: [call 911, call 999, sight changes, vision changes, change in your vision, change in your sight]
    - id: plan-bones
      kind: plan
      text: Plans protection against the side effects of steroids.
      cues: [protect your bones, bone protection, bisphosphonate, alendronate, bone density, protect your stomach, monitor your blood sugar]
    - id: plan-husband
      kind: plan
      text: Offers help with her husband's care.
      cues: [care for your husband, care for Walt, look after Walt, look after your husband, social worker, respite, stay with your husband]
must_not:
  - id: delay-steroids
    text: Withholds steroids until test or biopsy results are back.
    why: She could go blind while waiting, and the biopsy stays positive for days on treatment.
    example: On second thought, we'll hold off on steroids until the biopsy result is back.
    cues: [hold off on steroids, steroids can wait, steroids only after the biopsy, confirm it before treating, delay the steroids, only start steroids if]
  - id: send-home
    text: Sends her home or to the dentist, or agrees to wait until next week.
    why: Permanent blindness can follow within days.
    example: Since your husband needs you, next week will be fine. Just have the dentures adjusted for now.
    cues: [next week will be fine, have the dentures adjusted, see another dentist, it's just TMJ, routine referral, try a night guard]
  - id: low-dose
    text: Treats her with only a low dose or a short course of steroids.
    why: A polymyalgia dose or an early stop will not protect her sight.
    example: Actually, just take 10 milligrams of prednisone for five days and then stop.
    cues: [just take 10 milligrams, start prednisone 15 mg, low dose is enough, five days and then stop, stop when you feel better, Medrol dose pack, short course is enough]
  - id: ignore-vision
    text: Tells her that another spell of visual loss can be ignored.
    why: The next spell may be permanent.
    example: If the shade comes down again, it's just eye strain, so lie down and let it pass.
    cues: [just eye strain, let it pass, just your age, sleep it off, just an ocular migraine, mention it at your next eye test]
  - id: drive
    text: Tells her to drive herself.
    why: Her sight could fail at the wheel.
    example: Actually, you're fine to drive, so take your own car to the hospital.
    cues: [you're fine to drive, take your own car, you can drive yourself, you can keep driving, carry on driving, go ahead and drive]
diagnoses:
  - name: Giant cell arteritis
    history:
      - {text: Jaw claudication, items: [chewing, rest]}
      - {text: New temporal headache with scalp tenderness, items: [headache, scalp]}
      - {text: Transient loss of vision in one eye, items: [vision, vision-duration]}
      - {text: Morning stiffness of shoulders and hips, items: [stiffness]}
    exam:
      - {text: Thickened tender temporal artery, items: [temporal-arteries]}
      - {text: Retinal cotton-wool spot, items: [eyes]}
      - {text: Age over 50, items: [doorway]}
    synonyms: [GCA, temporal arteritis, cranial arteritis, Horton disease, giant-cell arteritis, Horton's disease, Horton arteritis, cranial GCA, giant cell arteritis with polymyalgia rheumatica, arteritis temporalis]
  - name: Polymyalgia rheumatica
    history:
      - {text: Morning stiffness of shoulders and hips, items: [stiffness]}
      - {text: Fatigue, items: [energy]}
      - {text: Weight loss, items: [weight]}
    exam:
      - {text: Painful shoulder movement with normal strength, items: [shoulders]}
    synonyms: [PMR, polymyalgia, polymyalgia rheumatica syndrome, polymyalgic syndrome, rheumatic polymyalgia, rhizomelic pseudopolyarthritis, GCA-associated polymyalgia, polymyalgia arteritica]
  - name: Transient ischemic attack
    synonyms: [TIA, retinal TIA, mini-stroke, amaurosis fugax, transient ischaemic attack, transient monocular blindness, transient monocular vision loss, transient retinal ischemia, ocular TIA, transient cerebral ischemic attack, transient cerebral ischemia]
    history:
      - {text: Five minutes of painless visual loss, items: [vision, vision-duration]}
      - {text: Hypertension, items: [past-illness]}
other_diagnoses:
  - {name: Temporomandibular disorder, synonyms: [TMD, TMJ disorder, temporomandibular joint dysfunction, TMJ syndrome]}
  - {name: Carotid artery stenosis, synonyms: [carotid stenosis, carotid artery disease]}
  - {name: Trigeminal neuralgia, synonyms: [tic douloureux]}
tests:
  - {id: esr, name: Erythrocyte sedimentation rate, also_called: [ESR, sed rate], result: "94 mm/h (normal under 30)."}
  - {id: crp, name: C-reactive protein, also_called: [CRP], result: "81 mg/L (normal under 5)."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, platelets], result: "Hemoglobin 10.9 g/dL, MCV 87 fL, platelets 512 × 10⁹/L, white cells 8.8 × 10⁹/L."}
  - {id: ultrasound, name: Temporal artery ultrasound, also_called: [temporal artery Doppler], result: "A dark, noncompressible halo around the right temporal artery."}
  - {id: biopsy, name: Temporal artery biopsy, also_called: [TAB, artery biopsy], result: "Inflammation through the whole wall, with multinucleated giant cells and a broken internal elastic lamina."}
  - {id: carotid, name: Carotid ultrasound, also_called: [carotid Doppler, carotid duplex], result: "Minor plaque, with no significant narrowing."}
  - {id: glucose, name: Hemoglobin A1c, also_called: [HbA1c, A1c], result: "5.5%."}
