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
    also_asked: ["What makes the ache worse?", "Does your jaw tire when you eat?", "Any jaw claudication?"]
    critical: true
  - id: rest
    topic: Relief
    follows: chewing
    question: Does it go away when you stop chewing?
    answer: In a couple of minutes, yes. Then I have another go. I've taken to soup.
    also_asked: ["What makes the ache better?", "Is it relieved by rest?"]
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
  - id: clicking
    topic: Clicking or locking
    question: Does your jaw click or lock?
    answer: It has clicked on the left since I was a girl. It never sticks.
    also_asked: ["Does it pop when you open wide?", "Any TMJ symptoms or grinding?"]
  - id: headache
    topic: Headache
    question: Have you had any headaches?
    answer: Yes, at the right temple, a boring sort of pain. I've never been one for headaches.
    also_asked: ["Does your head hurt?", "Any new temporal pain?"]
    critical: true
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
    also_asked: ["Does it hurt to brush your hair?", "Any tenderness over the temples?"]
    critical: true
  - id: vision
    topic: Vision
    question: Have you had any trouble with your vision?
    answer: I wasn't going to mention it. The day before yesterday, a gray shade came down over my right eye while I was doing the crossword.
    also_asked: ["Has your eyesight changed?", "Any transient visual loss?"]
    critical: true
  - id: vision-duration
    topic: Length of the visual loss
    follows: vision
    question: How long did the loss of sight last?
    answer: Five minutes, with no pain. Then it lifted, and it hasn't come back.
    also_asked: ["Did your sight come back?", "Is your vision normal now?"]
    critical: true
  - id: double-vision
    topic: Double vision
    question: Have you seen double?
    answer: No, one of everything.
    also_asked: ["Do you see two of things?", "Any diplopia?"]
  - id: stiffness
    topic: Shoulder and hip stiffness
    question: Are your shoulders or hips stiff?
    answer: Both, for two months. It's an hour or more each morning before I can reach the shelf or fasten my brassiere.
    also_asked: ["Do you ache when you get up in the morning?", "Any proximal muscle pain or morning stiffness?"]
    critical: true
  - id: fever
    topic: Fever and sweats
    question: Have you had fevers or night sweats?
    answer: I've changed my nightgown a few nights. I thought I was through with all that at fifty.
    also_asked: ["Have you felt feverish?", "Any constitutional symptoms?"]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: Seven pounds. You try living on soup.
    also_asked: ["Are your clothes looser?", "Any change in weight or appetite?"]
  - id: energy
    topic: Fatigue
    question: How is your energy?
    answer: Gone. I nap like an old dog.
    also_asked: ["Have you been tired?", "Any fatigue or malaise?"]
  - id: weakness
    topic: Stroke symptoms
    question: Have you had any weakness, numbness or slurred speech?
    answer: No. I checked my smile in the mirror, the way they tell you to.
    also_asked: ["Has your face drooped?", "Any focal neurologic symptoms?"]
  - id: chest-pain
    topic: Chest pain
    question: Do you get chest pain?
    answer: No, and walking uphill does nothing to my jaw.
    also_asked: ["Does the ache come on with exercise?", "Any angina?"]
  - id: arms
    topic: Arm fatigue
    question: Do your arms cramp when you use them?
    answer: No. Once they've loosened up, they go all day.
    also_asked: ["Do your arms tire quickly?", "Any limb claudication?"]
  - id: ear
    topic: Ear and sinus symptoms
    question: Do you have an earache or sinus trouble?
    answer: Neither. My hearing is better than people suppose.
    also_asked: ["Is your nose blocked?", "Any otalgia or ear discharge?"]
  - id: rash
    topic: Rash
    question: Have you had a rash on your face or scalp?
    answer: No, there's nothing to see.
    also_asked: ["Any blisters?", "Any skin lesions on the head?"]
  - id: past-illness
    topic: Past illness
    question: What medical conditions do you have?
    answer: Blood pressure and thinnish bones. No sugar, no ulcers, no strokes. Both cataracts have been done.
    also_asked: ["How has your health been?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: Losartan, and calcium with vitamin D. Acetaminophen lately, for all the good it does. I've never had the bone drugs.
    also_asked: ["Which pills are you on?", "Any prescriptions, including bisphosphonates?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Adhesive tape raises a welt. Medicines are no trouble.
    also_asked: ["Does any medicine disagree with you?", "Any drug allergies?"]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: We live to ninety and then break a hip.
    also_asked: ["What did your parents die of?", "Any family history of autoimmune disease?"]
  - id: home
    topic: Home
    question: Who do you live with?
    answer: My husband, Walt. He has Parkinson's, so I do the driving and the buttons. A neighbor is sitting with him.
    also_asked: ["Does anyone depend on you?", "What is your social situation?"]
  - id: work
    topic: Former work
    question: What work did you do?
    answer: I drew maps for the county surveyor. I still paint, small things, mostly lichens.
    also_asked: ["Are you retired?", "What was your occupation?"]
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: For ten years, when everybody did. I quit at thirty.
    also_asked: ["Do you smoke?", "What is your tobacco history?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: One small gin on Fridays.
    also_asked: ["How much do you drink?", "What is your weekly alcohol intake?"]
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
    is an emergency. We must start steroids now, without waiting for results, and I'm sending you to
    the hospital to get them by vein and see an eye specialist today. You'll have blood tests, then
    an ultrasound or a small biopsy of the artery at your temple. Treatment lasts many months, and
    we'll protect your bones. Don't drive, and call 911 if your sight changes. What would you like
    to ask?
  items:
    - id: impression
      kind: impression
      text: Explains that inflamed arteries, not the dentures, are the likely cause.
      cues: [giant cell arteritis, temporal arteritis, inflamed arteries, inflammation of the arteries, inflamed blood vessels, vasculitis]
    - id: plan-steroids
      kind: plan
      text: Starts high-dose steroids at once.
      cues: [steroids, prednisone, methylprednisolone, corticosteroids, steroid]
    - id: plan-tests
      kind: plan
      text: Plans inflammatory markers and a biopsy or ultrasound of the temporal artery.
      cues: [biopsy, ultrasound, ESR, CRP, sedimentation rate, inflammatory markers]
    - id: plan-eye
      kind: plan
      text: Arranges same-day hospital or eye assessment.
      cues: [eye specialist, ophthalmologist, eye doctor, ophthalmology, to the hospital, emergency department]
    - id: challenge
      kind: challenge
      text: Explains that delay puts her sight at risk, and offers help with her husband's care.
      cues: [cannot wait, can't wait, lose your sight, permanent vision loss, prevent blindness, protect your sight, care for your husband]
diagnoses:
  - name: Giant cell arteritis
    synonyms: [GCA, temporal arteritis, cranial arteritis, Horton disease]
    history:
      - {text: Jaw claudication, items: [chewing, rest]}
      - {text: New temporal headache with scalp tenderness, items: [headache, scalp]}
      - {text: Transient loss of vision in one eye, items: [vision, vision-duration]}
      - {text: Morning stiffness of shoulders and hips, items: [stiffness]}
    exam:
      - {text: Thickened tender temporal artery, items: [temporal-arteries]}
      - {text: Retinal cotton-wool spot, items: [eyes]}
      - {text: Age over 50, items: [doorway]}
  - name: Polymyalgia rheumatica
    synonyms: [PMR, polymyalgia]
    history:
      - {text: Morning stiffness of shoulders and hips, items: [stiffness]}
      - {text: Fatigue, items: [energy]}
      - {text: Weight loss, items: [weight]}
    exam:
      - {text: Painful shoulder movement with normal strength, items: [shoulders]}
  - name: Transient ischemic attack
    synonyms: [TIA, retinal TIA, mini-stroke, amaurosis fugax]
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
